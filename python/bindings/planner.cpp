// Profiles, the recorder and the planner.
#include <memory>
#include <thread>

#include "core/error.hpp"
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

}  // namespace

void bind_planner(nb::module_& module) {
  bind_profile(module);
  bind_recorder(module);
}

}  // namespace pairex::python
