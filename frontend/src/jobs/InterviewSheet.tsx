import { ArrowLeft, BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { Directory } from "../places/Directory";
import {
  api,
  Button,
  closeAllSheets,
  confetti,
  Empty,
  openSheet,
  Progress,
  Row,
  refreshMe,
  type Schemas,
  Sheet,
  Stack,
  sound,
  useAction,
} from "../shell";
import css from "./Jobs.module.css";

type Paper = Schemas["InterviewPaper"];
type Result = Schemas["InterviewResult"];

function openJobs(): void {
  closeAllSheets();
  openSheet("job");
}

function Verdict({ paper, result }: { paper: Paper; result: Result }) {
  const score = `${result.score} of ${paper.questions.length} right`;
  return (
    <Empty
      mood={result.hired ? "wow" : "sad"}
      title={result.hired ? "You're hired!" : "Not this time"}
    >
      <p>
        {result.hired
          ? `${score}. You start at ${paper.place.name} now, and you are paid wherever you go.`
          : `${score}, and it took ${paper.pass_mark}. Any other business in town will still see you.`}
      </p>
      <Button variant={result.hired ? "money" : "primary"} onClick={openJobs}>
        {result.hired ? "Watch my pay grow" : "Try somewhere else"}
      </Button>
    </Empty>
  );
}

function Questions({ paper, onMarked }: { paper: Paper; onMarked: (result: Result) => void }) {
  const [answers, setAnswers] = useState<number[]>([]);
  const [isLookingUp, setLookingUp] = useState(false);
  const total = paper.questions.length;
  const { text, options } = paper.questions[answers.length];

  const { run: answer } = useAction(async (option: number) => {
    sound.play("tap");
    const given = [...answers, option];
    if (given.length < total) return setAnswers(given);
    const params = { path: { tile: paper.place.tile } };
    onMarked(
      await api.post("/api/job/interviews/{tile}/answers", { params, body: { answers: given } }),
    );
  });

  return (
    <Stack>
      <p class="muted">
        Question {answers.length + 1} of {total} · {paper.pass_mark} right gets the job
      </p>
      <Progress label="Questions answered" value={answers.length} max={total} />
      <h3 class={css.question} aria-live="polite">
        {text}
      </h3>
      <fieldset class={css.options} aria-label="Answers">
        {options.map((option, index) => (
          // Keyed by place, so that the focus stays on a button from one question to the next.
          <Button key={index} variant="secondary" wide onClick={() => answer(index)}>
            {option}
          </Button>
        ))}
      </fieldset>
      <Row spread>
        <Button
          variant="quiet"
          size="small"
          icon={ArrowLeft}
          disabled={answers.length === 0}
          onClick={() => setAnswers(answers.slice(0, -1))}
        >
          Back
        </Button>
        <Button variant="quiet" size="small" icon={BookOpen} onClick={() => setLookingUp(true)}>
          Look it up
        </Button>
      </Row>
      {isLookingUp && (
        <Sheet title="Town directory" onClose={() => setLookingUp(false)}>
          <Stack>
            <p class={css.reminder}>{text}</p>
            <Directory />
          </Stack>
        </Sheet>
      )}
    </Stack>
  );
}

export default function InterviewSheet({ paper }: { paper: Paper }) {
  const [result, setResult] = useState<Result | null>(null);

  function hear(marked: Result): void {
    setResult(marked);
    sound.play(marked.hired ? "win" : "lose");
    if (marked.hired) confetti();
    void refreshMe();
  }
  return (
    <Sheet title={`Interview: ${paper.title}`}>
      {result ? (
        <Verdict paper={paper} result={result} />
      ) : (
        <Questions paper={paper} onMarked={hear} />
      )}
    </Sheet>
  );
}
