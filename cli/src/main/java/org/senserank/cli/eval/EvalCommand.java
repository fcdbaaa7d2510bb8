package org.senserank.cli.eval;

import picocli.CommandLine.Command;

/** The {@code eval} command. */
@Command(name = "eval")
public final class EvalCommand {}
