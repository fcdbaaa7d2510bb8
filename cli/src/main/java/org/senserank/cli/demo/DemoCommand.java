package org.senserank.cli.demo;

import picocli.CommandLine.Command;

/** The {@code demo} command. */
@Command(name = "demo")
public final class DemoCommand {}
