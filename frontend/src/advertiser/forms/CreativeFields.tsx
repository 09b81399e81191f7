import { ImagePlus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { asApiError, Field, Spinner, Stack } from "../../shell";
import { Problem } from "./Form";
import css from "./forms.module.css";
import { shrink } from "./picture";
import type { Problems } from "./problems";

export interface Creative {
  brand: string;
  headline: string;
  link: string;
  /** A data URL, once a picture has been chosen. */
  picture: string | null;
}

interface CreativeProps {
  value: Creative;
  onChange: (changes: Partial<Creative>) => void;
  problems: Problems;
}

export function CreativeFields(props: CreativeProps): VNode {
  const { value, onChange, problems } = props;
  return (
    <Stack>
      <PictureField {...props} />
      <Field
        label="Business name"
        value={value.brand}
        onValue={(brand) => onChange({ brand })}
        error={problems.at("brand")}
        maxLength={40}
        autocomplete="organization"
      />
      <Field
        label="Headline"
        value={value.headline}
        onValue={(headline) => onChange({ headline })}
        error={problems.at("headline")}
        maxLength={80}
        hint="Short is best: it is read from across the street."
      />
      <Field
        label="Link (optional)"
        value={value.link}
        onValue={(link) => onChange({ link })}
        error={problems.at("link")}
        inputMode="url"
        autocapitalize="none"
        hint="Your site or page, such as shop.example.org."
      />
    </Stack>
  );
}

function PictureField({ value, onChange, problems }: CreativeProps): VNode {
  const [chosen, setChosen] = useState<{ file: File; crop: boolean } | null>(null);
  const [busy, setBusy] = useState(false);

  async function choose(file: File | undefined, crop: boolean): Promise<void> {
    if (!file) return;
    setBusy(true);
    try {
      onChange({ picture: await shrink(file, crop) });
      setChosen({ file, crop });
    } catch (thrown) {
      problems.show(asApiError(thrown));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Stack gap={1}>
      <label class={css.picker}>
        <input
          type="file"
          accept="image/*"
          aria-invalid={Boolean(problems.at("picture"))}
          onChange={(event) => choose(event.currentTarget.files?.[0], false)}
        />
        {busy ? <Spinner inline /> : <ImagePlus size={28} />}
        <span>
          <b>{value.picture ? "Choose another picture" : "Choose a picture"}</b>
          <small>A wide photo or your logo. We shrink it and remove its location data.</small>
        </span>
      </label>
      <Problem text={problems.at("picture")} />
      {chosen && (
        <label class={css.tick}>
          <input
            type="checkbox"
            checked={chosen.crop}
            onChange={() => choose(chosen.file, !chosen.crop)}
          />
          Crop it to fill the billboard
        </label>
      )}
    </Stack>
  );
}
