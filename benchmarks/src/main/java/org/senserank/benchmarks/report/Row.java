package org.senserank.benchmarks.report;

import java.io.IOException;
import java.util.List;

/**
 * One line of a speed table.
 *
 * @param key the name that selects it on the command line
 */
public record Row(String key, Measurement measurement) {
  /** The work behind a row, which starts only when the row is asked for. */
  public interface Measurement {
    /** Measures for about so many seconds, where the work can be divided, and gives the cells. */
    List<Object> cells(double seconds) throws IOException, InterruptedException;
  }
}
