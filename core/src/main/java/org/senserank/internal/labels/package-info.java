/** Names clusters with phrases from their own text. Internal: it may change in any release. */
package org.senserank.internal.labels;
