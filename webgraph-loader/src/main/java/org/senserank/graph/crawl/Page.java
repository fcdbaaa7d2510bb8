package org.senserank.graph.crawl;

import java.util.List;

/**
 * A page of a crawl.
 *
 * @param text what a reader sees in the body, with no markup
 * @param links the distinct http(s) URLs of other pages that it links to and does not mark
 *     nofollow, frames, refreshes to, or names as canonical
 */
public record Page(String url, String title, String text, List<String> links) {}
