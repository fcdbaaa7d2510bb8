/**
 * The normal form of web addresses. Graphs, rank stores and the {@code site} and {@code links}
 * signals all name sites and pages through {@link org.senserank.web.Level}, so a name that was
 * written is the name that is looked up.
 *
 * <p>Addresses are scanned in place rather than parsed by {@link java.net.URI}, which refuses many
 * that browsers accept and would cost more than the clustering of the hit. Nothing here uses the
 * network.
 */
package org.senserank.web;
