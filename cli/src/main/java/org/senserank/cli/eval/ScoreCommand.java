package org.senserank.cli.eval;

import picocli.CommandLine.Command;

/** The {@code score} command. */
@Command(name = "score")
public final class ScoreCommand {}
