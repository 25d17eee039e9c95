// Profiles, the recorder and the planner.
#include <nanobind/stl/map.h>

#include <memory>
#include <thread>

#include "core/error.hpp"
#include "planner/plan.hpp"
#include "planner/prices/recorder.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

template <class Record, auto Time>
double microseconds_in(const Record& record) {
  return (record.*Time).count();
}

/// A `Recorder` counts until it is destroyed, which must happen on its own thread. So this runs one
/// for the length of a `with` block, and then keeps its entries.
class Recording {
 public:
  Recording(const std::optional<Profile>& profile, std::optional<Backend> backend)
      : profile_(profile ? *profile : current_profile()),
        backend_(backend ? *backend : current_backend()) {}
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording() {
    // Another thread still counts into a recorder whose block never ended, so that one is left.
    if (thread_ != std::this_thread::get_id()) std::ignore = running_.release();
  }

  void start() {
    if (running_) throw Error("the recorder is already running");
    thread_ = std::this_thread::get_id();
    running_ = std::make_unique<Recorder>();
  }
  void stop() {
    entries_ = entries();
    running_.reset();
  }

  [[nodiscard]] std::vector<Recorder::Entry> entries() const {
    if (!running_) return entries_;
    if (thread_ != std::this_thread::get_id())
      throw Error("a recorder that is running can be read or stopped only by its own thread");
    return running_->entries(profile_, backend_);
  }
  [[nodiscard]] double time() const {
    double total = 0;
    for (const Recorder::Entry& entry : entries()) total += entry.time.count();
    return total;
  }
  [[nodiscard]] std::uint64_t calls(std::string_view operation) const {
    std::uint64_t total = Recorder().calls(operation);  // zero, or the error for an unknown name
    for (const Recorder::Entry& entry : entries())
      total += entry.operation == operation ? entry.calls : 0;
    return total;
  }

 private:
  Profile profile_;
  Backend backend_;
  std::thread::id thread_;
  std::unique_ptr<Recorder> running_;
  std::vector<Recorder::Entry> entries_;
};

void bind_profile(nb::module_& module) {
  nb::class_<Profile>(module, "Profile",
                      "What each operation costs, as pairex bench --save writes it.")
      .def_static("built_in", &Profile::built_in,
                  "The profile that ships with pairex, scaled to this kind of core.")
      .def_static("from_text", &Profile::from_text, "text"_a, WithoutGil(),
                  "An Error gives the line of a mistake.")
      .def("to_text", &Profile::to_text, WithoutGil(), "What from_text reads.");
  module.def("current_profile", current_profile,
             "The profile last given to use_profile, or else the built-in one.");
  module.def("use_profile", use_profile, "profile"_a,
             "Makes the protocols plan with this profile, in all threads.");
}

void bind_recorder(nb::module_& module) {
  using Entry = Recorder::Entry;
  nb::class_<Recording> recorder(
      module, "Recorder",
      "Counts and prices the operations that this thread does within a with block.");
  nb::class_<Entry>(recorder, "Entry",
                    "All the calls of one operation, with one size, on one curve.")
      .def_ro("curve", &Entry::curve, "The name of the curve.")
      .def_ro("operation", &Entry::operation,
              "As pairex bench names it, such as 'g1_mul' or 'pairing'.")
      .def_ro("size", &Entry::size, "The length of each call's list, or 1.")
      .def_ro("calls", &Entry::calls, "The number of calls.")
      .def_prop_ro("time", microseconds_in<Entry, &Entry::time>,
                   "Their predicted time together, in microseconds.")
      .def_ro("prices_curve", &Entry::prices_curve, "The curve whose prices gave that time.")
      .def_ro("prices_backend", &Entry::prices_backend, "The back end whose prices gave that time.")
      .def("__repr__", [](const Entry& entry) {
        return nb::str("<{} x {} of size {} on {}: {:.1f} us>")
            .format(entry.calls, entry.operation, entry.size, entry.curve, entry.time.count());
      });
  recorder
      .def(nb::init<const std::optional<Profile>&, std::optional<Backend>>(),
           "profile"_a = nb::none(), "backend"_a = nb::none(),
           "The prices are by default those of the current profile and back end.")
      .def("__enter__",
           [](nb::pointer_and_handle<Recording> self) {
             self.p->start();
             return nb::borrow(self.h);
           })
      .def("__exit__",
           [](Recording& recording, const nb::args& /*exception*/) { recording.stop(); })
      .def("entries", &Recording::entries,
           "What was counted in the last block, or so far in this one.")
      .def("time", &Recording::time, "Its predicted time on one core, in microseconds.")
      .def("calls", &Recording::calls, "operation"_a,
           "The number of calls of an operation. Raises Error if none has that name.");
}

void bind_plan_report(nb::module_& module) {
  using Step = PlanReport::Step;
  using Algorithm = PlanReport::Algorithm;
  nb::class_<PlanReport> report(
      module, "PlanReport",
      "The cheapest way that was found to run a protocol. Times are in microseconds.");
  nb::class_<Step>(report, "Step", "One step of an algorithm.")
      .def_ro("line", &Step::line,
              "Its line in the description, or 0 for the arithmetic on scalars.")
      .def_ro("text", &Step::text, "Its formula, such as 'U = r*table(P)'.")
      .def_prop_ro("time", microseconds_in<Step, &Step::time>, "Its time.")
      .def_ro("calls", &Step::calls, "The library calls that the time assumes.")
      .def_ro("alternative", &Step::alternative, "The next cheapest formula, or empty.")
      .def_prop_ro("alternative_time", microseconds_in<Step, &Step::alternative_time>,
                   "The time of that.")
      .def("__repr__", [](const Step& step) {
        return nb::str("<{}: {:.1f} us>").format(step.text, step.time.count());
      });
  nb::class_<Algorithm>(report, "Algorithm", "One algorithm of the description.")
      .def_ro("name", &Algorithm::name, "Its name.")
      .def_ro("runs", &Algorithm::runs, "How often it runs.")
      .def_prop_ro("time", microseconds_in<Algorithm, &Algorithm::time>, "The time of one run.")
      .def_ro("bytes", &Algorithm::bytes, "The bytes that one run sends.")
      .def_ro("operations", &Algorithm::operations, "Such as '6 pairings + 3n G1 exponentiations'.")
      .def_ro("sent", &Algorithm::sent, "Such as '3n G1 + 1 GT'.")
      .def_ro("steps", &Algorithm::steps, "Its steps.")
      .def_ro("precomputed", &Algorithm::precomputed,
              "What the steps expect to exist, such as 'table(P)'.")
      .def("__repr__", [](const Algorithm& each) {
        return nb::str("<{}: {:.1f} us, {:.0f} bytes>")
            .format(each.name, each.time.count(), each.bytes);
      });
  report.def_ro("g1", &PlanReport::g1, "The named points in G1.")
      .def_ro("g2", &PlanReport::g2, "The named points in G2.")
      .def_ro("copied", &PlanReport::copied, "The points that a symmetric scheme keeps in both.")
      .def_ro("algorithms", &PlanReport::algorithms, "Its algorithms.")
      .def_prop_ro("time", microseconds_in<PlanReport, &PlanReport::time>, "The time of all runs.")
      .def_ro("bytes", &PlanReport::bytes, "The bytes of all runs.")
      .def_prop_ro("time_of_copies", microseconds_in<PlanReport, &PlanReport::time_of_copies>,
                   "The part of the time that goes to copies.")
      .def_ro("bytes_of_copies", &PlanReport::bytes_of_copies,
              "The part of the bytes that goes to copies.")
      .def_ro("prices_curve", &PlanReport::prices_curve, "The curve whose prices were taken.")
      .def_ro("prices_backend", &PlanReport::prices_backend,
              "The back end whose prices were taken.")
      .def_ro("is_cut_short", &PlanReport::is_cut_short,
              "Whether the search stopped early, so that a cheaper plan may exist.")
      .def("__repr__", [](const PlanReport& plan) {
        return nb::str("<PlanReport: G1 {}, G2 {}, {}>").format(plan.g1, plan.g2, plan.algorithms);
      });
}

using PlanSizes = decltype(PlanRequest::sizes);

PlanReport planned(std::string_view description, std::optional<AnyCurve> curve,
                   const std::string& aim, const std::optional<PlanSizes>& sizes,
                   std::optional<Backend> backend, const std::optional<Profile>& profile) {
  return plan(description, {.curve = or_default(curve),
                            .aim = aim,
                            .sizes = sizes.value_or(PlanSizes()),
                            .backend = backend ? *backend : current_backend(),
                            .profile = profile ? *profile : current_profile()});
}

}  // namespace

void bind_planner(nb::module_& module) {
  bind_profile(module);
  bind_recorder(module);
  bind_plan_report(module);
  module.def("plan", planned, "description"_a, "curve"_a = nb::none(), nb::kw_only(),
             "aim"_a = "time", "sizes"_a = nb::none(), "backend"_a = nb::none(),
             "profile"_a = nb::none(), WithoutGil(),
             "Puts each point of a protocol in its cheapest group, as pairex plan does.\n\n"
             "The aim is 'time', 'size' or 'time:NAME'. sizes replaces the values of size lines.\n"
             "An Error gives the line and column of a mistake.");
}

}  // namespace pairex::python
