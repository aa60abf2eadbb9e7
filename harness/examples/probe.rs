fn main() {
    let a: Vec<String> = std::env::args().skip(1).collect();
    let mut i = tfcase::internal::Interview::start(a[0].as_ref()).unwrap();
    let t = std::time::Instant::now();
    let l = i.rules(&a[1..], &|_, _| {}).unwrap();
    println!("{:?} {:?}", l.tally, t.elapsed());
}
