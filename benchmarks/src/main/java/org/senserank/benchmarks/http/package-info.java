/** What clustering adds to a search, timed over HTTP. */
package org.senserank.benchmarks.http;
