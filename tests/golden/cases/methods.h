class Counter {
 public:
  explicit Counter(int start = 0);
  int value() const;
  void add(int step);
  static Counter zero();
  static int made;
  static constexpr double kRate = 0.5;
 private:
  void hidden();
};
