package org.senserank.evaluation.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.senserank.Cluster;
import org.senserank.input.InputException;
import org.senserank.input.OutputFile;
import org.senserank.input.TextInput;

/** Clusterings in the task's format: rows of a cluster's id and a result's id. */
public final class RunFile {
  private record Place(String topic, int position) {}

  private final Map<String, Map<String, List<Integer>>> clustersByTopic = new HashMap<>();
  private final Map<String, Place> places = new HashMap<>();
  private final Map<String, Long> firstLines = new HashMap<>();
  private final List<String> repeats = new ArrayList<>();

  private RunFile(DataSet data) {
    for (Topic topic : data.topics()) {
      clustersByTopic.put(topic.id(), new LinkedHashMap<>());
      for (int hit = 0; hit < topic.hits().size(); hit++) {
        places.put(topic.hits().get(hit).id(), new Place(topic.id(), hit));
      }
    }
  }

  /**
   * Reads a run. An unknown result id is an error. A repeated one keeps its first cluster, as the
   * task's rules say, and is named in a note.
   */
  public static RunFile read(Path file, DataSet data, Consumer<String> notes) {
    RunFile run = new RunFile(data);
    Membership.readAll(file, run::add);
    if (run.firstLines.isEmpty()) {
      throw new InputException(TextInput.nameOf(file), "has no rows of a cluster and a result");
    }
    if (!run.repeats.isEmpty()) {
      notes.accept(
          TextInput.nameOf(file)
              + ": repeated result ids keep their first cluster: "
              + Listing.of(run.repeats));
    }
    return run;
  }

  private void add(Membership member) {
    Place place = places.get(member.result());
    if (place == null) {
      throw member.row().error("unknown result id " + member.result());
    }
    String topicOfCluster = Ids.topicOf(member.group());
    if (clustersByTopic.containsKey(topicOfCluster) && !topicOfCluster.equals(place.topic())) {
      throw member.ofTwoTopics();
    }
    Long first = firstLines.putIfAbsent(member.result(), member.row().line());
    if (first == null) {
      clustersOf(place.topic())
          .computeIfAbsent(member.group(), unused -> new ArrayList<>())
          .add(place.position());
    } else {
      repeats.add(member.result() + " (lines " + first + " and " + member.row().line() + ")");
    }
  }

  /** The run's answer for a topic; results that it does not list are unclustered. */
  public Grouping grouping(Topic topic) {
    List<Cluster> clusters =
        clustersOf(topic.id()).values().stream().map(hits -> Grouping.cluster("", hits)).toList();
    return Grouping.overlapping(clusters, topic.hits().size());
  }

  private Map<String, List<Integer>> clustersOf(String topic) {
    return clustersByTopic.getOrDefault(topic, Map.of());
  }

  /** Writes one grouping for each topic. Unclustered results are left out. */
  public static void write(Path file, List<Topic> topics, List<Grouping> groupings) {
    OutputFile.write(file, out -> print(out, topics, groupings));
  }

  private static void print(OutputStream file, List<Topic> topics, List<Grouping> groupings)
      throws IOException {
    try (Writer out = new BufferedWriter(new OutputStreamWriter(file, UTF_8))) {
      out.write("subTopicID\tresultID\n");
      for (int i = 0; i < topics.size(); i++) {
        Topic topic = topics.get(i);
        List<Cluster> clusters = groupings.get(i).partition().clusters();
        for (int cluster = 0; cluster < clusters.size(); cluster++) {
          for (int hit : clusters.get(cluster).members()) {
            out.write(topic.id() + "." + (cluster + 1) + "\t" + topic.hits().get(hit).id() + "\n");
          }
        }
      }
    }
  }
}
