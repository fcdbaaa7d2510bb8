package org.senserank.cli.cluster;

import picocli.CommandLine.Command;

/** The {@code cluster} command. */
@Command(name = "cluster")
public final class ClusterCommand {}
