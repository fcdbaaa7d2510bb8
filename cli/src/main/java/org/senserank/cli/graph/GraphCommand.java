package org.senserank.cli.graph;

import picocli.CommandLine.Command;

/** The {@code graph} command. */
@Command(
    name = "graph",
    description = "Turns a web graph or a crawl into link ranks for Solr.",
    subcommands = {RankCommand.class, ImportCommand.class, LookupCommand.class, DocsCommand.class})
public final class GraphCommand {}
