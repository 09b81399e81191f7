import { ApiError, type Schemas } from "../shell";

export const LONGEST_SECONDS = 60;

// AAC first, because older iPhones cannot play WebM.
const FORMATS = [
  "audio/mp4;codecs=mp4a.40.2",
  "audio/webm;codecs=opus",
  "audio/ogg;codecs=opus",
  "audio/mp4",
];
const BITS_A_SECOND = 32_000;

export interface Recording {
  seconds: () => number;
  /** Let go of the microphone. It can be called again, and gives the same note. */
  finish: () => Promise<Schemas["NewVoiceNote"]>;
}

export function canRecord(): boolean {
  return "MediaRecorder" in window && navigator.mediaDevices !== undefined;
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Record until `finish` is called or the longest length is reached. */
export async function record(): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw new ApiError("no_microphone", "Allow the microphone to record a voice note.", 0);
  });
  const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
  const recorder = new MediaRecorder(stream, { mimeType, audioBitsPerSecond: BITS_A_SECOND });
  const chunks: Blob[] = [];
  const startedMs = performance.now();
  let stoppedMs = Infinity;
  const seconds = (): number =>
    Math.min((Math.min(performance.now(), stoppedMs) - startedMs) / 1000, LONGEST_SECONDS);
  // The server measures the file, so a late timer must not run it over.
  const limit = setTimeout(() => recorder.stop(), LONGEST_SECONDS * 1000 - 500);

  recorder.ondataavailable = ({ data }) => chunks.push(data);
  const stopped = new Promise<void>((resolve) => {
    recorder.onstop = () => {
      stoppedMs = performance.now();
      clearTimeout(limit);
      for (const track of stream.getTracks()) track.stop();
      resolve();
    };
  });
  recorder.start();

  async function finish(): Promise<Schemas["NewVoiceNote"]> {
    if (recorder.state !== "inactive") recorder.stop();
    await stopped;
    return { audio: await base64Of(new Blob(chunks)) };
  }
  return { seconds, finish };
}
