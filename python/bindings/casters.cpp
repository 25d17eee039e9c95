#include "python/bindings/casters.hpp"

#include <string>

#include "python/bindings/values.hpp"

namespace pairex::python {

std::optional<Borrowed> borrow_bytes(nb::handle object) noexcept {
  const auto view = [](const void* data, Py_ssize_t size) {
    return ByteView(std::span(static_cast<const char*>(data), static_cast<std::size_t>(size)));
  };
  if (nb::isinstance<nb::bytes>(object))
    return Borrowed{view(PyBytes_AsString(object.ptr()), PyBytes_Size(object.ptr()))};
  if (nb::isinstance<nb::str>(object)) {
    Py_ssize_t size = 0;
    if (const char* text = PyUnicode_AsUTF8AndSize(object.ptr(), &size))
      return Borrowed{view(text, size)};
  } else if (const auto lock = nb::steal(PyMemoryView_FromObject(object.ptr())); lock.is_valid()) {
    const Py_buffer* buffer = PyMemoryView_GET_BUFFER(lock.ptr());
    if (buffer->itemsize == 1 && PyBuffer_IsContiguous(buffer, 'C') != 0)
      return Borrowed{view(buffer->buf, buffer->len), lock};
  }
  PyErr_Clear();
  return {};
}

nb::tuple snapshot(nb::handle iterable) {
  if (nb::isinstance<nb::str>(iterable) || nb::isinstance<nb::bytes>(iterable) ||
      nb::isinstance<nb::bytearray>(iterable))
    refuse_type("a list", iterable);
  return nb::tuple(iterable);
}

Messages messages_from(nb::handle iterable) {
  Messages messages;
  for (const nb::handle item : snapshot(iterable)) {
    const auto borrowed = borrow_bytes(item);
    if (!borrowed) refuse_type("bytes or text in the list", item);
    messages.emplace_back(borrowed->bytes);
  }
  return messages;
}

void refuse_type(std::string_view expected, nb::handle given) {
  const auto type = type_of(given);
  const std::string found = type ? type->name() : nb::inst_name(given).c_str();
  throw nb::type_error(("expected " + std::string(expected) + ", but got " + found).c_str());
}

}  // namespace pairex::python
