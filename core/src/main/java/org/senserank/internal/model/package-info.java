/** The file that holds every fitted number. Internal: it may change in any release. */
package org.senserank.internal.model;
