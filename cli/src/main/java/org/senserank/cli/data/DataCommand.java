package org.senserank.cli.data;

import picocli.CommandLine.Command;

/** The {@code data} command. */
@Command(name = "data")
public final class DataCommand {}
