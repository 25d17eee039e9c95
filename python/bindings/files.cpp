#include "python/bindings/files.hpp"

#include <istream>
#include <ostream>
#include <streambuf>

#include "core/error.hpp"
#include "python/bindings/gil.hpp"

namespace pairex::python {
namespace {

class FileReader : public std::streambuf {
 public:
  explicit FileReader(nb::handle file) : file_(file) {
    if (!nb::hasattr(file, "read")) refuse_type("a binary file that is open for reading", file);
  }

 protected:
  int_type underflow() override {
    with_gil([&] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      const nb::object block = file_.attr("read")(1 << 16);
      // None, from a file that does not block, must not be taken for the end.
      if (!nb::isinstance<nb::bytes>(block)) refuse_type("bytes from the file's read", block);
      block_ = nb::borrow<nb::bytes>(block);
      char* const first = PyBytes_AsString(block_.ptr());
      setg(first, first, first + block_.size());
    });
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

 private:
  nb::handle file_;
  nb::bytes block_;
};

class FileWriter : public std::streambuf {
 public:
  explicit FileWriter(nb::handle file) : file_(file) {
    if (!nb::hasattr(file, "write")) refuse_type("a binary file that is open for writing", file);
  }

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    with_gil([&] {
      for (std::streamsize done = 0; done < count;) {
        const nb::object result =
            file_.attr("write")(nb::bytes(bytes + done, static_cast<std::size_t>(count - done)));
        std::streamsize taken = 0;
        if (!nb::try_cast(result, taken) || taken <= 0 || taken > count - done)
          throw Error(
              "cannot write the output: its write did not return the number of bytes taken");
        done += taken;
      }
    });
    return count;
  }
  int sync() override {
    with_gil([&] { file_.attr("flush")(); });
    return 0;
  }

 private:
  nb::handle file_;
};

}  // namespace

void transfer(nb::handle source, nb::handle target,
              detail::FunctionRef<void, std::istream*, std::ostream*> work) {
  FileReader reader(source);
  FileWriter writer(target);
  std::istream in(&reader);
  std::ostream out(&writer);
  without_gil([&] { work(&in, &out); });
}

}  // namespace pairex::python
