package org.senserank.cli.data;

import java.io.Closeable;
import java.util.List;

/** Writes queries' hits in one of the formats that eval reads. Unfinished, it leaves nothing. */
interface SetWriter extends Closeable {
  /** Those of a hit's labels by which this format is scored. */
  List<String> scoredLabels(LabelledHit hit);

  void add(String query, List<LabelledHit> hits);

  /** Puts the files in place, and returns what the user should be told of them. */
  List<String> finish(HitSource source);
}
