"""Recorded sound."""

import wave

import numpy as np
import pytest
import soundfile

from tests.host_sim.guest import guests

HEAD = """
        import array, math, time, audiocore, audioio, audiomixer, board, digitalio, synthio
        digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)
        out = audioio.AudioOut(board.SPEAKER)
        board.DISPLAY.refresh()
        def waited(player):
            start = time.monotonic()
            while player.playing:
                pass
            print(round(time.monotonic() - start, 1))
"""


def write_wave(path, hertz, bits=16, channels=1, rate=22050):
    values = np.sin(np.arange(rate // 2) * 2 * np.pi * hertz / rate).repeat(channels)
    data = (values * 16000).astype("<i2") if bits == 16 else (values * 62 + 128).astype("u1")
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, bits // 8, rate, 0, "NONE", ""))
        file.writeframes(data.tobytes())


def listen(sim, seconds):
    return guests.wait(sim, seconds).mixer.take()


@pytest.mark.parametrize(("bits", "channels"), [(16, 1), (8, 1), (16, 2)])
def test_a_wave_file_plays_once_at_its_pitch(tmp_path, bits, channels):
    write_wave(tmp_path / "a.wav", 5000, bits, channels)
    program = HEAD + "        out.play(audiocore.WaveFile(open('a.wav', 'rb'))); waited(out)"
    sim = guests.start(tmp_path, program, sound=True)
    samples = listen(sim, 0.8)
    assert guests.pitch(samples, sim.mixer.rate) == 5000 and 15000 < samples.max() <= 16000
    assert sim.serial == "0.5\n" and not listen(sim, 0.1).any()


def test_an_mp3_plays_from_the_sd_card(tmp_path):
    (tmp_path / "sd").mkdir()
    soundfile.write(tmp_path / "sd/a.mp3", np.sin(np.arange(22050) * np.pi / 10) / 2, 44100)
    program = """
        import audiomp3, os, sdcardio, storage
        storage.mount(storage.VfsFat(sdcardio.SDCard(board.SPI(), board.SD_CS)), "/sd")
        open("/sd/log.txt", "w").close()
        song = audiomp3.MP3Decoder("/sd/a.mp3")
        out.play(song)
        time.sleep(0.2)
        level, share = song.rms_level, song.file.tell() / os.stat("/sd/a.mp3")[6]
        waited(out)
        print(200 < level < 280, round(share, 1), os.listdir("/sd"))
    """
    sim = guests.start(tmp_path, HEAD + program, sound=True)
    assert guests.pitch(listen(sim, 0.8), sim.mixer.rate) == 2205
    assert sim.serial == "0.3\nTrue 0.4 ['a.mp3', 'log.txt']\n"


def test_a_pause_adds_to_its_time_with_no_speaker_too(tmp_path):
    write_wave(tmp_path / "a.wav", 440)
    program = """
        out.play(audiocore.WaveFile('a.wav'))
        time.sleep(0.2); out.pause(); time.sleep(0.6); out.resume()
        waited(out)
    """
    assert guests.output(tmp_path, HEAD + program, 1.5) == ["0.3"]


def test_a_raw_sample_loops_until_its_output_is_given_up(tmp_path):
    program = """
        sine = array.array("H", (int(32768 + 9000 * math.sin(n * math.pi / 10)) for n in range(20)))
        out.play(audiocore.RawSample(sine, sample_rate=8000), loop=True)
        time.sleep(0.6)
        out.deinit()
    """
    sim = guests.start(tmp_path, HEAD + program, sound=True)
    assert guests.pitch(listen(sim, 0.8), sim.mixer.rate) == 400 and not listen(sim, 0.1).any()


def test_a_mixer_has_a_level_for_each_voice(tmp_path):
    write_wave(tmp_path / "a.wav", 300)
    program = """
        mixer = audiomixer.Mixer(voice_count=2, sample_rate=22050, channel_count=1)
        synth = synthio.Synthesizer(sample_rate=22050)
        out.play(mixer)
        mixer.play(audiocore.WaveFile("a.wav"), loop=True)
        mixer.voice[1].play(synth)
        mixer.voice[1].level = 0.1
        synth.press(69)
        time.sleep(0.7)
        mixer.voice[0].level = 0.01
        mixer.voice[0].end()
        waited(mixer.voice[0])
        print(mixer.playing)
    """
    sim = guests.start(tmp_path, HEAD + program, sound=True)
    assert guests.pitch(listen(sim, 0.8), sim.mixer.rate) == 300
    assert guests.pitch(listen(sim, 0.6), sim.mixer.rate) == 440 and sim.serial == "0.3\nTrue\n"


def test_a_tone_of_simpleio_ends(tmp_path):
    program = """
        import board, digitalio, simpleio
        digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)
        simpleio.tone(board.SPEAKER, 880, 0.4)
    """
    sim = guests.start(tmp_path, program, sound=True)
    assert guests.pitch(listen(sim, 0.6), sim.mixer.rate) == 880 and not listen(sim, 0.1).any()


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("audiocore.WaveFile('code.py')", "ValueError: Invalid file"),
        ("audiocore.WaveFile('cut.wav')", "OSError: [Errno 5] Input/output error"),
        ("audiocore.WaveFile(open('a.wav'))", "TypeError: file must be a file opened in byte mode"),
        ("audiocore.RawSample(array.array('f', [0]))", "ValueError: buffer must be a bytearray"),
        ("audiomixer.Mixer().play(audiocore.WaveFile('a.wav'))", "sample_rate does not match"),
        ("import audiomp3; audiomp3.MP3Decoder('code.py')", "Failed to parse MP3 file"),
        ("audiomixer.Mixer().stop_voice(2)", "ValueError: Invalid voice"),
    ],
)
def test_mistakes_fail_as_on_a_board(tmp_path, line, error):
    write_wave(tmp_path / "a.wav", 440)
    (tmp_path / "cut.wav").write_bytes((tmp_path / "a.wav").read_bytes()[:38])
    assert error in guests.error(tmp_path, HEAD + "        " + line)
