import { beforeEach, expect, test, vi } from "vitest";

interface Words {
  text: string;
  voice: { name: string };
  onstart?(): void;
  onend?(): void;
  onerror?(event: { error: string }): void;
  onboundary?(event: { name: string; charIndex: number }): void;
}

const voice = (name: string, lang: string, localService = true) => ({
  name,
  voiceURI: name,
  lang,
  localService,
});
let said: Words[];

async function withVoices(...voices: object[]) {
  said = [];
  vi.stubGlobal("SpeechSynthesisUtterance", function (this: Words, text: string) {
    this.text = text;
  });
  const speak = (words: Words) => words.text && said.push(words);
  vi.stubGlobal("speechSynthesis", { getVoices: () => voices, speak, cancel() {} });
  vi.resetModules();
  const module = await import("./voice");
  dispatchEvent(new Event("click"));
  return module;
}

beforeEach(() => void vi.useFakeTimers());

test("a voice that needs the network is never used", async () => {
  const { speak, canSpeak } = await withVoices(voice("Cloud", "en-GB", false), voice("Amélie", "fr_CA"));
  expect([canSpeak("en"), await speak("My secret."), said]).toEqual([false, "failed", []]);
  speak("Bonjour.", { language: "fr" });
  expect(said[0]?.voice.name).toBe("Amélie");
});

test("a plain voice is taken before a joke one of the right country", async () => {
  const { voiceFor } = await withVoices(voice("Grandpa", "en-GB"), voice("Samantha", "en-US"));
  expect(voiceFor("en")?.name).toBe("Samantha");
});

test("words are counted across sentences, and a title does not end one", async () => {
  const { speak } = await withVoices(voice("Kate", "en-GB"));
  const onWord = vi.fn();
  speak("Ask Mrs. Crumble.\n\nShe knows best.", { onWord });
  said[0]?.onend?.();
  await vi.advanceTimersByTimeAsync(0);
  said[1]?.onboundary?.({ name: "word", charIndex: 4 });
  expect(said.map(({ text }) => text)).toEqual(["Ask Mrs. Crumble.", "She knows best."]);
  expect(onWord).toHaveBeenLastCalledWith(4);
});

test("a voice that tells of no words and no end is followed by the clock", async () => {
  const { speak } = await withVoices(voice("Kate", "en-GB"));
  const words: number[] = [];
  const result = speak("The pudding has run away.", { onWord: (word) => words.push(word) });
  said[0]?.onstart?.();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([await result, words]).toEqual(["said", [0, 1, 2, 3, 4]]);
});

test.each(["is refused", "never starts"])("a voice that %s gives up until the next tap", async (how) => {
  const { speak, canSpeak } = await withVoices(voice("Kate", "en-GB"));
  const result = speak("Hello.");
  if (how === "is refused") said[0]?.onerror?.({ error: "not-allowed" });
  await vi.advanceTimersByTimeAsync(5000);
  expect([await result, canSpeak()]).toEqual(["failed", false]);
  dispatchEvent(new Event("click"));
  expect(canSpeak()).toBe(true);
});

test.each([
  ["es", ["¿Y la Sra. Miga?", "«¡Aquí estoy!»", "Entra el Sr. Oso."]],
  ["fr", ["« Bonjour, M. Ours ! »", "Il dort ?", "Oui."]],
  ["de", ["„Halt!“", "Im 3. Stock wohnt z. B. Dr. Eule.", "Sie würfelt 12.", "Geschafft!"]],
])("sentences end where they do in %s", async (language, sentences) => {
  const { speak } = await withVoices(voice("Own", language));
  speak(sentences.join(" "), { language });
  for (const place of sentences.keys()) {
    said[place]?.onend?.();
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(said.map(({ text }) => text)).toEqual(sentences);
});

test("content that is shown translated is read in a voice of that language", async () => {
  const voices = [voice("Kate", "en-GB"), voice("Amélie", "fr-CA"), voice("Thomas", "fr-FR")];
  const { voiceFor } = await withVoices(...voices);
  (await import("../../i18n/contentLanguage")).contentLanguage.value = { written: "en", shown: "fr" };
  expect(voiceFor("en")?.name).toBe("Thomas");
});
