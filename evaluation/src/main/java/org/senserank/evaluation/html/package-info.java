/**
 * Self-contained report pages: no scripts and no outside assets. Pages are built as a tree of
 * elements, so any text that goes in stays text.
 */
package org.senserank.evaluation.html;
