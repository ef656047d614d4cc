import { type FormEvent, type ReactNode, useId, useState } from "react";
import { buildCommands } from "../../project/build-commands.ts";
import { guessBuild } from "../../project/guess-build.ts";
import { languageOf } from "../../project/paths.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { fileTexts } from "./texts.ts";
import { typedBuildOf, withTypedBuild } from "./typed-build.ts";
import "../share/share.css";

const CODE_FIELD = { spellCheck: false, autoCapitalize: "off", autoCorrect: "off", autoComplete: "off" } as const;

/** Which files are compiled, and with which of nvcc's options. It needs the engine's texts. */
export default function BuildForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const t = useTexts(fileTexts);
  const { store } = useWorkbench();
  const project = useWorkbenchState((state) => state.project);
  const [typed, setTyped] = useState(() => typedBuildOf(project));
  const id = useId();
  const built = withTypedBuild(project, typed);
  const { units } = "problem" in built ? typed : built;
  const sources = Object.keys(project.files).filter(
    (path) => languageOf(path) || project.units.includes(path) || units.includes(path),
  );

  function tick(path: string, isUnit: boolean): void {
    // A pasted command gives up its file names, which would outvote the ticks.
    const { options } = "problem" in built || units === typed.units ? typed : typedBuildOf(built);
    setTyped({ ...typed, options, units: isUnit ? [...units, path] : units.filter((unit) => unit !== path) });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if ("problem" in built) return;
    store.setState({ project: built });
    onDone();
  }

  return (
    <form className="file-form" onSubmit={submit}>
      <div className="field">
        <label htmlFor={id}>{t("options")}</label>
        <p id={`${id}-help`}>
          <Prose text={t("optionsHelp")} />
        </p>
        <input
          {...CODE_FIELD}
          id={id}
          autoFocus
          aria-describedby={`${id}-help ${id}-result`}
          aria-invalid={"problem" in built}
          value={typed.options}
          onChange={({ target }) => setTyped({ ...typed, options: target.value })}
        />
      </div>
      {(sources.length > 1 || units.length === 0) && (
        <fieldset className="field build-units">
          <legend>{t("units")}</legend>
          <p>{t("unitsHelp")}</p>
          <ul>
            {sources.map((path) => (
              <li key={path}>
                <label>
                  <input
                    type="checkbox"
                    checked={units.includes(path)}
                    onChange={({ target }) => tick(path, target.checked)}
                  />
                  <span className="file-name">{path}</span>
                </label>
                <input
                  {...CODE_FIELD}
                  aria-label={t("unitOptions", { path })}
                  placeholder={t("ownOptions")}
                  disabled={!units.includes(path)}
                  value={typed.unitOptions.get(path) ?? ""}
                  onChange={({ target }) =>
                    setTyped({ ...typed, unitOptions: new Map(typed.unitOptions).set(path, target.value) })
                  }
                />
              </li>
            ))}
          </ul>
        </fieldset>
      )}
      <div id={`${id}-result`} role="status">
        {"problem" in built ? (
          <Notice tone="error">
            <Prose text={built.problem} />
          </Notice>
        ) : (
          <pre className="share-code">{buildCommands(built, "app").join("\n")}</pre>
        )}
      </div>
      <div className="file-form-buttons">
        <Button title={t("guessHelp")} onClick={() => setTyped(typedBuildOf(guessBuild(project.files)))}>
          {t("guess")}
        </Button>
        <Button type="submit" variant="primary" disabled={"problem" in built}>
          {t("apply")}
        </Button>
      </div>
    </form>
  );
}
