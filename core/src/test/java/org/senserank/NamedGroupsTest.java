package org.senserank;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.senses.Partition;

/** How given groups change so that their labels are true. The texts are model-written. */
class NamedGroupsTest {
  private static final Options CRANE = Options.forQuery("crane");
  private static final int STRAY = Partition.NONE;
  private static final float FIRM = 0.9f;
  private static final float UNSURE = 0.4f;

  private record Hit(int group, float strength, String text) {}

  private static final Hit[] BIRDS = {
    new Hit(0, FIRM, "Sandhill crane. A wetland bird of the north"),
    new Hit(0, FIRM, "Whooping crane. Rare wetland bird"),
    new Hit(0, FIRM, "Common crane. Routes of this wetland bird")
  };

  /** The birds are hits 0 to 2, and the others follow. */
  private static NamedGroups name(Options options, boolean reshape, Hit... others) {
    Hit[] all = Arrays.copyOf(BIRDS, BIRDS.length + others.length);
    System.arraycopy(others, 0, all, BIRDS.length, others.length);
    List<SearchResult> results =
        IntStream.range(0, all.length)
            .mapToObj(hit -> SearchResult.of("" + (1000 + hit), all[hit].text))
            .toList();
    float[] strengths = new float[all.length];
    IntStream.range(0, all.length).forEach(hit -> strengths[hit] = all[hit].strength);
    Partition found =
        new Partition(Arrays.stream(all).mapToInt(Hit::group).toArray(), strengths, 1, all.length);
    Hits hits = Pipeline.analyse(IdOrder.of(results).documents(), options, () -> {});
    return NamedGroups.of(hits, found, NamedGroupsTest::halves, options, reshape, reshape);
  }

  private static Partition halves(int[] members) {
    return Partition.of(
        IntStream.range(0, members.length).map(place -> 2 * place / members.length).toArray(),
        1,
        2);
  }

  private static List<String> shown(NamedGroups named) {
    return named.groups().stream()
        .map(group -> group.labels() + " " + Arrays.toString(group.members()))
        .toList();
  }

  private static List<String> shown(Hit... others) {
    return shown(name(CRANE, true, others));
  }

  @Test
  void aSmallGroupWithNoTrueNameIsDissolvedUnlessGroupsWereAskedFor() {
    Hit[] unrelated = {
      new Hit(1, FIRM, "Crane hire"), new Hit(1, FIRM, "Paper crane"), new Hit(1, FIRM, "Crane fly")
    };
    assertThat(shown(unrelated)).containsExactly("[wetland bird] [0, 1, 2]");
    assertThat(name(CRANE, false, unrelated).groups()).hasSize(2);
  }

  @Test
  void aGroupWithNoTrueNameKeepsThePartThatHasOne() {
    assertThat(
            shown(
                new Hit(0, FIRM, "La crane de la ville"),
                new Hit(0, FIRM, "Les photos de la crane"),
                new Hit(0, FIRM, "Crane fly")))
        .containsExactly("[wetland bird] [0, 1, 2]");
  }

  @Test
  void anUnsureMemberJoinsTheGroupWhoseLabelItHas() {
    Hit[] others = {
      new Hit(1, FIRM, "Tower crane hire"),
      new Hit(1, FIRM, "Tower crane safety"),
      new Hit(1, FIRM, "Tower crane drivers"),
      new Hit(1, UNSURE, "The crane, a wetland bird"),
      new Hit(1, UNSURE, "Crane fly")
    };
    assertThat(shown(name(CRANE, false, others))).anyMatch(group -> group.endsWith("6, 7]"));
    assertThat(shown(others))
        .containsExactly("[wetland bird] [0, 1, 2, 6]", "[Tower crane] [3, 4, 5]");
  }

  /** A long text of its own words, and then a sentence. */
  private static Hit article(int number, String sentence) {
    String body =
        IntStream.range(0, 600).mapToObj(word -> "x" + word + "y" + number).collect(joining(" "));
    return new Hit(1, 0.65f, "Crane " + body + ". " + sentence);
  }

  @Test
  void articlesAreNotShownUnderAWordThatTheyHaveInPassing() {
    Hit[] articles = new Hit[10];
    Arrays.setAll(articles, hit -> article(hit, "A king."));
    assertThat(shown(articles)).containsExactly("[wetland bird] [0, 1, 2]");
  }

  @Test
  void articlesThatQualifyTheQueryInDifferentWaysAreParted() {
    Hit[] articles = new Hit[6];
    Arrays.setAll(articles, hit -> article(hit, hit < 3 ? "A gantry crane." : "A paper crane."));
    assertThat(shown(articles)).contains("[gantry crane] [3, 4, 5]", "[paper crane] [6, 7, 8]");
  }

  @Test
  void aLooseGroupOfMostArticlesGivesWayToItsSubtopics() {
    Hit[] articles = new Hit[30];
    Arrays.setAll(articles, hit -> article(hit, hit < 15 ? "Crane, harbour." : "Crane, origami."));
    assertThat(name(CRANE, true, articles).groups())
        .extracting(NamedGroups.Group::labels)
        .containsExactly(List.of("harbour"), List.of("origami"), List.of("wetland bird"));
  }

  @Test
  void manyStraysAreSearchedForALabel() {
    assertThat(
            shown(
                new Hit(STRAY, 0, "Paper crane wedding"),
                new Hit(STRAY, 0, "Crane fly"),
                new Hit(STRAY, 0, "Paper crane mobile")))
        .containsExactly("[wetland bird] [0, 1, 2]", "[Paper crane] [3, 5]");
  }

  @Test
  void aLimitHidesGroupsAndChangesNoOther() {
    Hit[] others = {
      new Hit(1, FIRM, "Tower crane hire"), new Hit(1, UNSURE, "Tower crane near a wetland bird")
    };
    assertThat(shown(name(CRANE.toBuilder().maxClusters(1).build(), true, others)))
        .isEqualTo(shown(others).subList(0, 1));
  }
}
