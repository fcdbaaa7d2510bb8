package org.senserank.benchmarks.library;

import static org.senserank.benchmarks.library.Contender.CORPUS;
import static org.senserank.benchmarks.library.Contender.LINGO;
import static org.senserank.benchmarks.library.Contender.PRSC;
import static org.senserank.benchmarks.library.Contender.SENSE_RANK;
import static org.senserank.benchmarks.library.Contender.STC;
import static org.senserank.benchmarks.library.Contender.TERM_TOPICS;
import static org.senserank.benchmarks.library.Contender.TOKENIZER;
import static org.senserank.benchmarks.report.Figures.atLeast;
import static org.senserank.benchmarks.report.Figures.times;
import static org.senserank.benchmarks.report.Figures.verdict;

import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.senserank.benchmarks.library.Race.Cost;
import org.senserank.benchmarks.report.Table;

/** Measures the library and prints its tables. */
public final class LibraryTables {
  private static final List<Input> INPUTS =
      List.of(
          Input.SNIPPETS_64,
          Input.SNIPPETS_256,
          Input.SNIPPETS_1000,
          Input.SNIPPETS_6400,
          Input.PAGES,
          Input.RAW_SNIPPETS,
          Input.FIRST_SIGHT);

  private LibraryTables() {}

  public static void defaults() throws RunnerException {
    warmUp();
    Race.warmUp(LINGO, 3, Input.SNIPPETS_64);
    Table speed =
        new Table(
            "Library",
            "Input | SenseRank ms | STC ms | Lingo ms | Speed over STC (2x) | Over Lingo (10x)");
    Table floor =
        new Table(
            "Allocation and the tokenising floor",
            "Input | SenseRank MB | STC MB | Less than STC | `StandardTokenizer` ms | `Corpus` ms"
                + " | SenseRank over the tokeniser");
    for (Input input : INPUTS) {
      Race race = new Race(input, SENSE_RANK, STC, TOKENIZER, CORPUS);
      Cost ours = race.cost(SENSE_RANK);
      Cost stc = race.cost(STC);
      double lingo =
          Race.pass(input, LINGO, input == Input.SNIPPETS_6400 ? 1 : input.listCount).millis();
      speed.row(
          input.title,
          ours.millis(),
          stc.millis(),
          lingo,
          atLeast(stc.millis() / ours.millis(), 2),
          atLeast(lingo / ours.millis(), 10));
      // There, Corpus runs after SenseRank has filled the cache again.
      if (input != Input.FIRST_SIGHT) {
        double tokenizer = race.cost(TOKENIZER).millis();
        floor.row(
            input.title,
            ours.megabytes(),
            stc.megabytes(),
            verdict(ours.megabytes() < stc.megabytes()),
            tokenizer,
            race.cost(CORPUS).millis(),
            times(ours.millis() / tokenizer));
      }
    }
    speed.print();
    floor.print();
    growth();
  }

  private static void growth() throws RunnerException {
    Race small = new Race(Input.GROWTH_1000, SENSE_RANK, STC);
    Race large = new Race(Input.GROWTH_10000, SENSE_RANK, STC);
    Table table =
        new Table(
            "Growth",
            "Algorithm | 1,000 results, ms | 10,000 results, ms | Growth (at most 15x)"
                + " | MB allocated for 10,000 (under 100)");
    for (Contender contender : List.of(SENSE_RANK, STC)) {
      Cost cost = large.cost(contender);
      double before = small.cost(contender).millis();
      double growth = cost.millis() / before;
      boolean ours = contender == SENSE_RANK;
      table.row(
          ours ? "SenseRank" : "STC",
          before,
          cost.millis(),
          ours ? verdict(times(growth), growth <= 15) : times(growth),
          ours ? verdict(cost.megabytes(), cost.megabytes() < 100) : cost.megabytes());
    }
    table.print();
  }

  public static void features() throws RunnerException {
    warmUp();
    Table table =
        new Table(
            "Other signals and algorithms, in the library",
            "Feature | Input | ms | MB | STC ms, text only | Speed over STC");
    feature(table, "With vectors", SENSE_RANK, Input.VECTORS_64, Input.VECTORS_1000);
    feature(table, "With links", SENSE_RANK, Input.LINKS_64, Input.LINKS_1000);
    feature(table, "`TermTopics`", TERM_TOPICS, Input.SNIPPETS_64, Input.SNIPPETS_1000);
    feature(table, "`PRSC`", PRSC, Input.SNIPPETS_64, Input.SNIPPETS_1000);
    table.print();
  }

  private static void feature(Table table, String name, Contender contender, Input... inputs)
      throws RunnerException {
    Race.warmUp(contender, 1, inputs);
    for (Input input : inputs) {
      Race race = new Race(input, contender, STC);
      Cost cost = race.cost(contender);
      double stc = race.cost(STC).millis();
      table.row(
          name, input.title, cost.millis(), cost.megabytes(), stc, times(stc / cost.millis()));
    }
  }

  private static void warmUp() throws RunnerException {
    for (Contender contender : List.of(SENSE_RANK, STC)) {
      Race.warmUp(contender, 8, Input.SNIPPETS_64, Input.SNIPPETS_1000, Input.RAW_SNIPPETS);
    }
  }
}
