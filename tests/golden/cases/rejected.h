struct Pair { int first; Pair(); int kept(int); int kept(double); int gone(); int missing(); };
struct Lost {};
