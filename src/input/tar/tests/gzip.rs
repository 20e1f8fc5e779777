use super::*;
use crate::base::limits::MAX_GZIP_MEMBERS;

fn sample() -> Vec<u8> {
    [entry(b'0', "a", &noise(300)), named(["b/".repeat(20) + &"c".repeat(90)]), entry(b'0', "d", &b"text ".repeat(200))]
        .concat()
}

#[test]
fn every_member_is_read() {
    let tar = sample();
    let members: Vec<u8> = tar.chunks(700).chain([&[][..]]).flat_map(gzipped).collect();
    assert_eq!(read(&members).unwrap(), read(&tar).unwrap());
    for (tail, expected) in [
        (&[0; 3000][..], "ok"),
        (b"junk", "T1 gzip-trailing-data tarball"),
        (b"\x1Fjunk", "T1 gzip-trailing-data tarball"),
        (b"\0\0\x1F\x8B", "T1 gzip-trailing-data tarball"),
        (b"\x1F\x8B", "T1 tar-truncated tarball"),
    ] {
        assert_eq!(verdict(&[&members, tail].concat()), expected);
    }
}

#[test]
fn members_are_counted() {
    let id = |members: usize| {
        read_in(&[gzipped(&sample()), gzipped(b"").repeat(members - 1)].concat(), MIB)
            .err()
            .map(|finding| finding.id.as_str())
    };
    assert_eq!([id(MAX_GZIP_MEMBERS), id(MAX_GZIP_MEMBERS + 1)], [None, Some("gzip-too-many-members")]);
}

#[test]
fn a_cut_at_any_byte_is_refused() {
    let tarball = gzipped(&sample());
    for length in 1..tarball.len() {
        assert_eq!(read_in(&tarball[..length], 64).unwrap_err().id.as_str(), "tar-truncated", "{length}");
    }
}

#[test]
fn damage_at_any_byte_gives_one_verdict_and_never_other_files() {
    let tarball = gzipped(&sample());
    let (intact, mut random) = (read(&tarball), fastrand::Rng::with_seed(1));
    for index in 0..tarball.len() {
        let mut damaged = tarball.clone();
        damaged[index] ^= 1 << random.u8(..8);
        let result = read(&damaged);
        assert!(result.is_err() || result == intact, "{index}");
    }
    assert_eq!(verdict(&[&tarball[..tarball.len() - 1], &[9]].concat()), "T1 gzip-damaged tarball");
}

#[test]
fn the_ratio_is_tested_from_one_mebibyte() {
    let zeros = |length: usize| gzipped(&[named(["a"]), vec![0; length - BLOCK]].concat());
    assert_eq!(verdict(&zeros(MIB - 1)), "ok");
    assert_eq!(verdict(&zeros(MIB)), "T6 gzip-ratio tarball");
    let late = [entry(b'0', "a", &noise(40_000)), entry(b'0', "b", &vec![0; 4 * MIB])].concat();
    assert_eq!(
        read(&gzipped(&late)).unwrap_err().to_string(),
        "T6: b: the first 2,162,688 bytes of the tarball are compressed more than 50 to 1"
    );
}

#[test]
fn the_ratio_is_exact_to_the_byte() {
    // The last byte of the mebibyte is stored in a member of its own, at a place that a header comment moves.
    let first = gzipped(&[named(["a"]), vec![0; MIB - BLOCK - 1]].concat());
    let with_last_byte_at = |place: usize| {
        let comment = vec![b'c'; place - first.len() - 17];
        let mut last = flate2::GzBuilder::new().comment(comment).write(Vec::new(), Compression::none());
        last.write_all(&[0]).unwrap();
        verdict(&[first.clone(), last.finish().unwrap()].concat())
    };
    assert_eq!(with_last_byte_at(MIB / 50), "T6 gzip-ratio tarball");
    assert_eq!(with_last_byte_at(MIB / 50 + 1), "ok");
}

#[test]
fn every_optional_part_of_a_header_is_read() {
    let plain = gzipped(&sample());
    let expected = read(&sample());
    for flags in 0..32 {
        let mut header = vec![0x1F, 0x8B, 8, flags, 1, 2, 3, 4, 0, 3];
        let parts: [(u8, &[u8]); 3] = [(4, &[3, 0, 0, 9, 0]), (8, b"a.tar\0"), (16, b"\0")];
        header.extend(parts.iter().filter(|(flag, _)| flags & flag != 0).flat_map(|(_, bytes)| *bytes));
        let mut crc = flate2::Crc::new();
        crc.update(&header);
        let with_crc = |sum: u32| [&header, &sum.to_le_bytes()[..usize::from(flags & 2)], &plain[10..]].concat();
        assert_eq!(read(&with_crc(crc.sum())), expected, "flags {flags}");
        assert_eq!(verdict(&with_crc(!crc.sum())), if flags & 2 == 0 { "ok" } else { "T1 gzip-damaged tarball" });
    }
}

#[test]
fn a_member_cannot_copy_from_before_its_start() {
    // Its zeros are copied from zeros that were cut off, so the checksum holds for a reader whose window starts blank.
    let zeros = [0; 2 * BLOCK];
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&zeros).and_then(|()| encoder.flush()).unwrap();
    let cut = encoder.get_ref().len();
    encoder.write_all(&zeros).unwrap();
    let (twice, once) = (encoder.finish().unwrap(), gzipped(&zeros));
    let member = [&once[..10], &twice[cut..twice.len() - 8], &once[once.len() - 8..]].concat();

    assert!(std::io::copy(&mut flate2::read::GzDecoder::new(member.as_slice()), &mut std::io::sink()).is_err());
    assert_eq!(verdict(&[gzipped(&sample()), once].concat()), "ok");
    assert_eq!(verdict(&[gzipped(&sample()), member].concat()), "T1 gzip-damaged tarball");
}

#[test]
fn copies_reach_across_the_end_of_the_window() {
    let body = noise(30_000).repeat(7);
    assert_eq!(read(&gzipped(&entry(b'0', "a", &body))), Ok((None, vec![("a".to_owned(), body)])));
}
