"""Which languages are read, and which of them have an encoder. The rest go by their words alone."""

from functools import cache
from pathlib import Path

from skullery.engine.models import Model, ModelFile
from skullery.engine.texts import code_of

DATA = Path(__file__).parent / "data"  # each language's words, and its trained weights

MODELS = {
    "en": Model(
        "intfloat/e5-small-v2",
        "ffb93f3bd4047442299a41ebb6fa998a38507c52",
        (
            ModelFile("config.json", 615, "5dfb0363cd0243be179c03bcaafd1542d0fbb95e8cbcf575fff3e229342adc2f"),
            ModelFile(
                "tokenizer.json", 711396, "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66"
            ),
            ModelFile(
                "model.safetensors",
                133466304,
                "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1",
            ),
        ),
    )
}


@cache
def codes_with(suffix: str) -> frozenset[str]:
    return frozenset(file.stem for file in DATA.glob(f"*{suffix}"))


def is_read(language: str) -> bool:
    return code_of(language) in codes_with(".npz")


def model_for(language: str) -> Model | None:
    return MODELS.get(code_of(language))
