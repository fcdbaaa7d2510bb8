package org.senserank.cli.graph;

import picocli.CommandLine.Command;

/** The {@code graph} command. */
@Command(name = "graph")
public final class GraphCommand {}
