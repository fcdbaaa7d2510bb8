package org.senserank.evaluation;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.Sense;
import org.senserank.evaluation.data.Topic;

/** Data for tests. The small set is model-written. */
public final class Fixtures {
  /** Two topics, by file name. Result 1.10 tells text ids from numbers; 1.4 is unlabelled. */
  public static final Map<String, String> SMALL =
      Map.of(
          "topics.txt",
          "ID\tdescription\n1\tsea_bass\n2\tseal\n",
          "subTopics.txt",
          "ID\tdescription\n1.1\tA fish\n1.2\tA guitar\n2.1\tAn animal\n2.2\tA wax stamp\n",
          "results.txt",
          """
          ID\turl\ttitle\tsnippet
          1.1\thttp://fish.example/a\tBass fishing\tCatch <b>bass</b> in the lake
          1.10\thttp://music.example/b\t"Bass" guitar\tGuitar strings &amp; amps
          1.2\thttp://www.fish.example/c\tLake bass\tFishing for lake fish
          1.3\thttp://amps.example/d\tGuitar amps\tBass guitar strings
          1.4\t\tBass ale\t
          2.1\thttp://zoo.example/a\tGrey seal\tSeal pups swim
          2.2\thttp://wax.example/b\tWax seal\tA stamp for letters
          2.3\thttp://zoo.example/c\tSeal pups\tGrey pups swim
          """,
          "STRel.txt",
          """
          subTopicID\tresultID
          1.1\t1.1
          1.1\t1.2
          1.2\t1.3
          1.2\t1.10
          1.2\t1.1
          2.1\t2.1
          2.2\t2.2
          2.1\t2.3
          """);

  private Fixtures() {}

  public static Path writeSmall(Path folder) throws IOException {
    for (Map.Entry<String, String> file : SMALL.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  /** A path in the public data. Skips the test where there is none. */
  public static Path publicData(String path) {
    String folder = System.getenv("SENSERANK_DATA");
    assumeTrue(folder != null, "SENSERANK_DATA is unset, so tests on public data are skipped");
    return Path.of(folder, path);
  }

  /** A topic without text whose hits have these gold senses; -1 is none. */
  public static Topic topicOf(int... gold) {
    return new Topic(
        "1",
        "query",
        IntStream.range(0, gold.length).mapToObj(hit -> new Hit("1." + hit, "", "", "")).toList(),
        IntStream.rangeClosed(0, Arrays.stream(gold).max().orElse(0))
            .mapToObj(sense -> new Sense("1." + sense, ""))
            .toList(),
        Arrays.stream(gold)
            .mapToObj(sense -> sense < 0 ? List.<Integer>of() : List.of(sense))
            .toList());
  }
}
