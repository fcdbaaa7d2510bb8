/**
 * {@code senserank cluster}: clusters one result list from a file, with no server. Tables and JSON
 * both become {@link org.senserank.cli.cluster.Entry entries}, and {@link
 * org.senserank.cli.cluster.Fields} says which field of an entry is what.
 */
package org.senserank.cli.cluster;
