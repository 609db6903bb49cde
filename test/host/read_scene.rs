// Checks the GPU's buffer, on standard input, through the Rust file.
use std::io::Read;
use std::mem::offset_of;

include!("scene.rs");
mod pipeline;

fn bytes_of<T>(value: &T) -> &[u8] {
    // SAFETY: all padding in the generated structures is explicit.
    unsafe { std::slice::from_raw_parts((value as *const T).cast(), std::mem::size_of::<T>()) }
}

fn main() {
    let mut buffer = Vec::new();
    std::io::stdin().read_to_end(&mut buffer).unwrap();

    assert!(buffer.starts_with(bytes_of(&SCENE)));
    assert!(buffer[offset_of!(World, count)..].starts_with(bytes_of(&3u32)));
    assert!(buffer[offset_of!(World, items)..].starts_with(bytes_of(&ITEMS)));
    assert!(bytes_of(&World::default()).iter().all(|&byte| byte == 0));
    assert_eq!(SCENE.corners[1][1][2], -42);
    assert_eq!((LEAST, TENTH, TENTH_F32, TENTH_F16), (i64::MIN, 0.1, 0.1, 819.0 / 8192.0));

    let overrides = pipeline::Overrides { columns: Some(8), cells: Some(5), ..Default::default() };
    assert_eq!(overrides.constants().collect::<Vec<_>>(), [("7", 8.0), ("cells", 5.0)]);
}
