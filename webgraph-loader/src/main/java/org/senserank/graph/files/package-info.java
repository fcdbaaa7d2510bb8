/**
 * Readers of published graphs and ranks. {@link org.senserank.graph.files.GraphFiles} and {@link
 * org.senserank.graph.files.RankFiles} tell the layouts apart by their first rows. Input is plain
 * or gzipped, one file or a folder of parts, and is streamed.
 */
package org.senserank.graph.files;
