package org.senserank.benchmarks.data;

import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/**
 * Any number of different pages. Each is a real snippet in which some words give way to words of a
 * neighbouring snippet, and some to made-up words with a long tail, as a large index has.
 */
public final class GeneratedPages {
  private static final double BORROWED = 0.25;
  private static final double MADE_UP = 0.1;
  private static final int MADE_UP_WORDS = 2_000_000;
  private static final int NEIGHBOURS = 8;

  private final List<Page> models = PublicData.plain(PublicData.snippets());

  public Page page(int number) {
    SplittableRandom random = new SplittableRandom(number);
    int place = number % models.size();
    Page model = models.get(place);
    String[] spare = models.get(place ^ random.nextInt(1, NEIGHBOURS)).text().split(" ", -1);
    StringJoiner text = new StringJoiner(" ");
    for (String word : model.text().split(" ", -1)) {
      double draw = random.nextDouble();
      if (draw < MADE_UP) {
        // Zipf's law: a word's frequency is inverse to its number.
        int rare = (int) Math.pow(MADE_UP_WORDS, random.nextDouble());
        text.add("w" + Integer.toString(rare, Character.MAX_RADIX) + "o");
      } else {
        text.add(draw < MADE_UP + BORROWED ? spare[random.nextInt(spare.length)] : word);
      }
    }
    String url = model.url() + "?copy=" + number;
    return new Page("g" + number, model.query(), url, model.rank(), model.title(), text.toString());
  }
}
