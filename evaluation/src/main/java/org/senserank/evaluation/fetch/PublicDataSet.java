package org.senserank.evaluation.fetch;

import java.net.URI;
import java.util.List;

/**
 * Where a data set is published, and what its files must be.
 *
 * @param terms who made it and what its licence allows
 * @param source the folder that holds the files
 */
public record PublicDataSet(String name, String terms, URI source, List<PinnedFile> files) {
  /** A file that is known byte for byte. */
  public record PinnedFile(String name, int size, String sha256) {}

  /** The data sets that can be fetched. */
  public static final List<PublicDataSet> ALL =
      List.of(
          new PublicDataSet(
              "semeval2013",
              "SemEval-2013 Task 11, by Roberto Navigli and Daniele Vannella. Licence: CC BY-NC-SA"
                  + " 3.0 (https://creativecommons.org/licenses/by-nc-sa/3.0/): credit the authors,"
                  + " make no commercial use, and share changes on the same terms.",
              URI.create(
                  "https://raw.githubusercontent.com/ewinge/converter/"
                      + "6f8b693e33ddeb67bf7dca516b3e12665839185a/SemEval-2013/"),
              List.of(
                  new PinnedFile(
                      "README.txt",
                      4660,
                      "a4b1df7fead297f27b78b32eaa2627eb907c4739d6da64b11e92c0e057c51799"),
                  new PinnedFile(
                      "topics.txt",
                      1433,
                      "2cf13d42cbcae54707a7638f2cd60ec731ea35f6ab277e9694892c44b4387c22"),
                  new PinnedFile(
                      "subTopics.txt",
                      48510,
                      "9d68e0a2100ab1142e8597115abe039ab04de92ab8c0054737257e53b78ba973"),
                  new PinnedFile(
                      "results.txt",
                      1677381,
                      "dfcb42f799862fd46a0ed4643a64872506ea96720da2b63b828f5821d3475d1c"),
                  new PinnedFile(
                      "STRel.txt",
                      68651,
                      "d7b5540207b974537dfa19cb1bac1142a39688f0b19807d750e69af1da95131d"))));

  /** The same files from a mirror. */
  public PublicDataSet from(URI mirror) {
    return new PublicDataSet(name, terms, mirror, files);
  }
}
