/**
 * {@code senserank cluster}: clusters one result list from a file, with no server. Tables, JSON and
 * XML all become {@link org.senserank.cli.cluster.Entry entries}, and {@link
 * org.senserank.cli.cluster.Fields} says which field of an entry is what. JSON and XML are first
 * read as a tree, in which {@link org.senserank.cli.cluster.ListFinder} finds the results.
 */
package org.senserank.cli.cluster;
