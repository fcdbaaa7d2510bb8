package org.senserank.cli.data;

import picocli.CommandLine.Command;

/** The {@code data} command. */
@Command(
    name = "data",
    description = "Gets public data sets for eval.",
    subcommands = FetchCommand.class)
public final class DataCommand {}
