package org.senserank.cli.topics;

import picocli.CommandLine.Command;

/** The {@code topics} command. */
@Command(name = "topics")
public final class TopicsCommand {}
