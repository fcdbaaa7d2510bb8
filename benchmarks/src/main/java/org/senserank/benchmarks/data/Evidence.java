package org.senserank.benchmarks.data;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Generated vectors, links and categories. Pages of one query fall into a few groups that share
 * them.
 */
public final class Evidence {
  public static final int DIMENSIONS = 384;

  private static final int GROUPS = 6;
  private static final int LINKS = 30;

  private Evidence() {}

  public static float[] vector(Page page) {
    Random shared = new Random(group(page));
    Random own = new Random(page.id().hashCode());
    float[] vector = new float[DIMENSIONS];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) (shared.nextGaussian() + own.nextGaussian());
    }
    return vector;
  }

  /** Half go to the group's own site, and half to the rest of the web. */
  public static List<String> links(Page page) {
    Random own = new Random(page.id().hashCode());
    String site = "https://site" + Integer.toHexString(group(page)) + ".example/";
    return IntStream.range(0, LINKS)
        .mapToObj(
            link ->
                link % 2 == 0
                    ? site + own.nextInt(100)
                    : "https://site" + own.nextInt(20_000) + ".example/")
        .toList();
  }

  /** The group's own category, and one of many others. */
  public static List<String> categories(Page page) {
    return List.of("Genre " + group(page), "Brand " + new Random(page.id().hashCode()).nextInt(50));
  }

  private static int group(Page page) {
    return page.query().hashCode() * GROUPS + Math.floorMod(page.id().hashCode(), GROUPS);
  }
}
