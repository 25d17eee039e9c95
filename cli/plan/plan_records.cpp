#include "cli/plan/plan_records.hpp"

namespace pairex::cli {

RecordPart cost_fields(const RankedPlan& ranked, std::size_t algorithm, const std::string& name,
                       double runs, Format format) {
  return {{{"curve", std::string(ranked.curve.name())},
           {"security_bits", whole(ranked.curve.security_bits())},
           {"algorithm", name},
           {"runs", whole(runs)},
           {"ns", whole(ranked.plan.algorithms[algorithm].time)},
           {"bytes", whole(ranked.plan.algorithms[algorithm].bytes)}},
          format};
}

RecordPart prices_fields(const RankedPlan& ranked, Format format) {
  return {{{"backend", std::string(name(ranked.backend))},
           {"prices_curve", ranked.prices->curve},
           {"prices_backend", std::string(name(ranked.prices->backend))},
           {"search_cut_short", ranked.plan.is_cut_short}},
          format};
}

void add_texts(RankedPlan& ranked, const PlanReport& report) {
  ranked.copied = report.copied;
  for (const PlanReport::Algorithm& algorithm : report.algorithms) {
    RankedPlan::Texts texts{{}, {}, algorithm.operations, algorithm.sent};
    for (const PlanReport::Step& step : algorithm.steps) {
      texts.steps += (texts.steps.empty() ? "" : "; ") + step.text;
      if (!step.calls.empty())
        texts.calls += (texts.calls.empty() ? "" : "; ") + listed(step.calls);
    }
    ranked.texts.push_back(texts);  // the copy has no spare capacity
  }
}

void print_records(std::ostream& out, const detail::Protocol& protocol,
                   std::span<const RankedPlan> ranking, Format format) {
  RecordWriter writer(out, format);
  std::uint64_t place = 0;
  for (const RankedPlan& each : ranking) {
    const RecordPart rank({{"rank", ++place}}, format);
    const RecordPart points({{"g1", names_in(Group::g1, protocol, each.plan.placement)},
                             {"g2", names_in(Group::g2, protocol, each.plan.placement)}},
                            format);
    const RecordPart source = prices_fields(each, format),
                     copied({{"copied", each.copied}}, format);
    for (std::size_t i = 0; i < protocol.algorithms.size(); ++i) {
      const RankedPlan::Texts& texts = each.texts[i];
      const RecordPart cost =
          cost_fields(each, i, protocol.algorithms[i].name, protocol.algorithms[i].runs, format);
      const RecordPart steps({{"steps", texts.steps}}, format);
      const RecordPart advice(
          {{"operations", texts.operations}, {"sent", texts.sent}, {"calls", texts.calls}}, format);
      writer.add({&rank, &cost, &points, &steps, &source, &advice, &copied});
    }
  }
  writer.finish();
}

}  // namespace pairex::cli
