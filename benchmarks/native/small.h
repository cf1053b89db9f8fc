// The class that every binding tool is timed on.
#pragma once

class Small {
 public:
  explicit Small(int value) : value_(value) {}
  int get() const { return value_; }
  int pick(int) const { return 1; }
  int pick(double) const { return 2; }
  int pick(const char*) const { return 3; }

 private:
  int value_;
};
