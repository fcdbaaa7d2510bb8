package org.senserank.benchmarks.stress;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.senserank.benchmarks.server.Params;
import org.senserank.benchmarks.server.Server;

/** What an idle server holds after a full collection. */
record Footprint(long heapMegabytes, long threads, long openFiles, long mappedMegabytes) {
  static Footprint of(Server server) throws IOException, InterruptedException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    // Solr's flags turn GC.run into a concurrent cycle; a histogram forces a full collection.
    Process histogram =
        new ProcessBuilder(jcmd, "" + server.pid(), "GC.class_histogram")
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    Answers.require(histogram.waitFor() == 0, "jcmd cannot reach Solr: " + server.console());
    JsonNode jvm =
        server.send("admin/metrics", Params.of("group=jvm")).ok().json().at("/metrics/solr.jvm");
    return new Footprint(
        jvm.required("memory.heap.used").asLong() >> 20,
        jvm.required("threads.count").asLong(),
        jvm.required("os.openFileDescriptorCount").asLong(),
        jvm.required("buffers.mapped.MemoryUsed").asLong() >> 20);
  }
}
