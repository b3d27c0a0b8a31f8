fn main() {
    while std::hint::black_box(true) {}
}
