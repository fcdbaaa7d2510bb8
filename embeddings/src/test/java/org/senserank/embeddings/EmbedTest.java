package org.senserank.embeddings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.VectorUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.data.VectorsFile;

class EmbedTest {
  @Test
  void resultsOfOneSenseAreCloseWithoutSharingAWord(@TempDir Path folder) throws IOException {
    List<Hit> hits =
        List.of(
            new Hit("1.1", "", "Spotted <b>cat</b>", "It hunts in rainforests"),
            new Hit("1.2", "", "Jungle predator", "A wild feline"),
            new Hit("1.3", "", "Luxury saloon", "Dealers offer leasing"),
            new Hit("1.4", "", "", ""));
    Path file = folder.resolve("new/vectors.tsv");
    Embed.write(hits, file);
    Topic topic = new Topic("1", "jaguar", hits, List.of(), List.of());
    Map<String, float[]> vectors = VectorsFile.read(file, new DataSet("set", List.of(topic)));
    assertThat(vectors.get("1.4")).hasSize(384);
    assertThat(VectorUtil.cosine(vectors.get("1.1"), vectors.get("1.2")))
        .isGreaterThan(VectorUtil.cosine(vectors.get("1.1"), vectors.get("1.3")) + 0.2f);
  }
}
