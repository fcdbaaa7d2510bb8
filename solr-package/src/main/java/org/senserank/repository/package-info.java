/** The build's step that makes a repository for Solr's package manager. Never shipped. */
package org.senserank.repository;
