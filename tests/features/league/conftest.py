from tests.features.boards.conftest import no_pictures as no_pictures
