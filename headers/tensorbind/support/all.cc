// The support library that every extension links: one unit, so that the hot paths inline.
#include "bridge.cc"
#include "call.cc"
#include "callbacks.cc"
#include "dispatch.cc"
#include "objects.cc"
#include "rtti.cc"
#include "sequences.cc"
#include "values.cc"
