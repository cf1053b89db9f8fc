// `Small` through nanobind or pybind11.
#include "small.h"

#ifdef WITH_NANOBIND
#include <nanobind/nanobind.h>
namespace py = nanobind;
NB_MODULE(with_nanobind, module) {
#else
#include <pybind11/pybind11.h>
namespace py = pybind11;
PYBIND11_MODULE(with_pybind11, module) {
#endif
  py::class_<Small>(module, "Small")
      .def(py::init<int>())
      .def("get", &Small::get)
      .def("pick", py::overload_cast<int>(&Small::pick, py::const_))
      .def("pick", py::overload_cast<double>(&Small::pick, py::const_))
      .def("pick", py::overload_cast<const char*>(&Small::pick, py::const_));
}
