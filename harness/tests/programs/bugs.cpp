// Commits the fault that the input's first word names, and prints `done` if it lives.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <queue>
#include <string>
#include <vector>

int table[5];
long long total;

int add(int number) { total += number; }

long long sum_to(int last) {
    long long sum;
    for (int i = 1; i <= last; i++) sum += i;
    return sum;
}

int main() {
    char word[16];
    int n;
    if (scanf("%15s %d", word, &n) != 2) return 1;
    auto is = [&](const char* name) { return strcmp(word, name) == 0; };
    std::vector<int> numbers(3, 2000000000);
    std::string text = "abc";
    std::priority_queue<int> heap;
    int* leaked = new int[3]();

    if (is("array")) total += table[n];
    if (is("vector")) total += numbers[n];
    if (is("string")) total += text[n];
    if (is("pointer")) total += leaked[n];
    if (is("overflow")) total += n * n;
    if (is("library")) total += std::accumulate(numbers.begin(), numbers.end(), 0);
    if (is("shift")) total += 1 << n;
    if (is("divide")) total += 7 / n;
    if (is("return")) add(n);
    if (is("unset")) printf("%lld\n", sum_to(n));
    if (is("empty")) total += heap.top();
    if (is("order")) std::sort(numbers.begin(), numbers.end(), [](int a, int b) { return a >= b; });
    if (is("heap")) while (heap.size() < n) heap.push(heap.size());
    if (is("heap")) total += heap.top() * n;
    fprintf(stderr, "total %lld\n", total);
    puts("done");
}
