package org.senserank.cli.data;

import java.util.List;

/**
 * One of Solr's hits, with its text as stored.
 *
 * @param id its unique key in Solr
 * @param labels its values in the label field
 */
record LabelledHit(
    String id, String url, String title, String text, List<String> labels, List<String> links) {}
