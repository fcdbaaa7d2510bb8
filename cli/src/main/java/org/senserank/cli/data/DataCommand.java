package org.senserank.cli.data;

import picocli.CommandLine.Command;

/** The {@code data} command. */
@Command(
    name = "data",
    description = "Gets labelled sets for eval and tune: public ones, or one from your Solr.",
    subcommands = {FetchCommand.class, BuildCommand.class})
public final class DataCommand {}
